#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main(){
char a[40],b[40],x[40],y[40],r[10];
int s,k,i;
srand(time(0));
printf("nim game. im the AI. take 1~3, last stone win\n");
printf("p1 name:");scanf("%s",a);
printf("p1 id:");scanf("%s",x);
printf("p2 name:");scanf("%s",b);
printf("p2 id:");scanf("%s",y);
for(i=0;a[i];i++)if(a[i]>='A'&&a[i]<='Z')a[i]+=32;
for(i=0;b[i];i++)if(b[i]>='A'&&b[i]<='Z')b[i]+=32;
if(a[0]>='a'&&a[0]<='z')a[0]-=32;
if(b[0]>='a'&&b[0]<='z')b[0]-=32;
printf("Welcome %s to the game of picking Stones\n",a);
printf("Welcome %s to the game of picking Stones\n",b);
start:
s=20+rand()%31;
for(;;){
do{printf("[left:%d] %s pick:",s,a);
if(scanf("%d",&k)!=1)return 0;
}while(k<1||k>3||k>s);
s-=k;
if(s<=0){printf("%s(%s) win!\n",a,x);break;}
if(s%3==0)k=2;else k=1;
s-=k;printf("AI pick %d\n",k);
if(s<=0){printf("AI win!\n");break;}
do{printf("[left:%d] %s pick:",s,b);
if(scanf("%d",&k)!=1)return 0;
}while(k<1||k>3||k>s);
s-=k;
if(s<=0){printf("%s(%s) win!\n",b,y);break;}
}
printf("Do you want to play again?");
if(scanf("%9s",r)==1&&(r[0]=='y'||r[0]=='Y'))goto start;
printf("end\n");
return 0;
}
